"""What a client may ask of the box. docs/phones.md says what happens past each limit."""

CONNECTIONS = 6  # The board has eight sockets, and the listener and DNS take two.
BACKLOG = 6

TARGET_BYTES = 256
HEAD_BYTES = 2048
HEADERS = 40
BODY_BYTES = 512

REQUEST_MS = 2000  # The time from connecting to the request's last byte.
STALL_MS = 2000  # The time for a client to take any more of its reply.
LIFE_MS = 10_000  # The longest that any connection lasts.
DRAIN_MS = 250  # The time for a client to stop sending, once it has its reply.

# While every socket is taken and another client waits, the box is less patient.
CROWDED_MS = 250
# An address that holds more sockets than its share has even less time to make its requests.
SHARE = 2
OVER_SHARE_MS = 20

CONNECTIONS_A_SECOND = 20  # What one address may make once it has used up its burst.
BURST = 60
ADDRESSES = 32  # The most addresses whose connections are counted at once.

# The most work in one pass. A pass also gives out at most one request.
ACCEPTS = 2
QUERIES = 2
CHUNK_BYTES = 2880  # Each connection reads or sends up to two TCP segments.
