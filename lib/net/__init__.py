"""A web server and a captive portal that never wait. Start at `net.server.Server`.

It knows nothing of games or hardware. Its caller hands it a socket pool.
"""
