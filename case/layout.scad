// Where everything is. The origin is on the table under the middle, and the display is towards +y.

$fa = 4;
$fs = 1;
nudge = 0.01; // Takes a cut clear of the face that it opens.

floor_thickness = 2;
deck_thickness = 2.4;
wall = 1.6;

// The strip stands on edge and shines outwards. Pixel 0 is at the front.
pixels = 24;
pixel_pitch = 1000 / 60;
pixel_angle = 360 / pixels;
strip_radius = pixels * pixel_pitch / (2 * PI);
seam_angle = -90 + pixel_angle / 2;
drum_radius = strip_radius - 0.3; // The wall that the strip is wrapped round.
bore_radius = drum_radius - wall;
rim_radius = 73; // Between two flutes.
flare = 1; // The diffuser is this much wider at its lower edge, where a spill drips off.
base_radius = rim_radius + flare - skin - play - 0.15;

has_tft = build == "esp32s3";
has_pico = build == "pico2_28" || build == "pico2_24";
module_size = build == "pico2_24" ? module_24 : module_28;
module_holes = build == "pico2_24" ? holes_24 : holes_28;
module_screen = build == "pico2_24" ? screen_24 : screen_28;

// The display's board. A Feather or a wing is measured from the corner at the USB end of its
// 16-pin edge, and a module from a corner at the end with no header.
board_size = has_pico ? module_size : [50.8, 22.86, 1.6];
board_holes = has_pico ? [
    for (along = [0, module_holes.x], side = [-1, 1])
        [module_holes.z + along, (module_size.y + side * module_holes.y) / 2]
] : concat(
    [[2.54, 2.54], [2.54, 20.32]],
    has_tft ? [[48.26, 1.84], [48.26, 20.96]] : [[48.26, 2.54], [48.26, 20.32]]
);
screen_centre = has_pico ? [module_screen.z, module_size.y / 2] : has_tft ? [25.34, 11.30] : [26.42, 11.43];
screen_size = has_pico ? [module_screen.x, module_screen.y] : has_tft ? [24.9, 14.8] : [30, 15.3];
pane = has_pico ? [screen_size.x + 6.4, screen_size.y + 8.8, pane_size.z] : pane_size;
usb_socket = [7.35, 8.94, 3.26];
usb_overhang = 1.14;
short_standoff = 3.2; // Clears the buttons beside a Feather's display.
standoff = has_pico ? glass_height + 1.6 : short_standoff;

// A module is as far back as its corners allow. A Feather is where the USB tunnel is short and
// takes an equal share of two cells.
board_y = has_pico ? 13 : 42;
usb_x = -screen_centre.x - usb_overhang;

// Heights. The tunnel passes over the strip, and the boards and the lid follow from it.
// A Pico build has no tunnel, and is as high as GO needs.
base_height = 19;
strip_top = base_height + strip_width + play;
tunnel_wall = 1.2;
usb_z = strip_top + tunnel_wall + usb_tunnel.y / 2;
display_board_z = has_pico ? 43.4 - standoff - board_size.z
    : has_tft ? usb_z + usb_socket.z / 2 : usb_z - usb_socket.z / 2 + header_gap;
lower_board_z = display_board_z - header_gap - board_size.z;
lid_z = display_board_z + board_size.z + standoff;
top_z = lid_z + deck_thickness;

go_centre = has_pico ? [0, -36] : [0, 0];
side_buttons = either_side(has_pico ? [33, -30] : [36, 0]);
posts = concat(either_side(has_pico ? [26, 48] : [48, 25]), either_side(has_pico ? [19, -52] : [32, -44]));
post_z = 5;

// The EEPROM's board, under the lid of the ESP32-S3 build.
eeprom_centre = [0, -48];
eeprom_holes = [for (y = [-6.35, 6.35]) each either_side([10.16, y])];

// The pocket for the LiPo cell, or for the holder of AA cells.
pocket = has_pico ? holder_room : cell_room;
cell_centre = has_pico ? [-15, 15] : [0, 17.6 + pocket.y / 2];
cell_z = floor_thickness + 1;
cover_z = cell_z + pocket.z;
cover_thickness = 2;
cover_screws = [for (side = [-1, 1]) cell_centre + [side * (pocket.x / 2 + 5.5), 0]];

if (has_pico) {
    assert(pocket.x <= 60 && pocket.y <= 50, "holder_room is too long or too wide for the base");
    assert(cover_z + cover_thickness < display_board_z - 5, "holder_room is too high for the display");
    assert(
        norm([board_size.x - screen_centre.x, board_y + board_size.y / 2]) < bore_radius - play,
        "the display's module is too large for the case"
    );
} else {
    assert(
        norm(cell_centre + [pocket.x, pocket.y] / 2) + wall < base_radius - 2.4,
        "cell_room is too long or too wide for the base"
    );
    assert(cover_z + cover_thickness < base_height, "cell_room is too high for the base");
}

// The piezo takes the speaker's place.
speaker = has_pico ? [piezo_size.x, piezo_size.x, piezo_size.y] : speaker_size;
speaker_centre = has_pico ? [0, 53] : [0, -34];
speaker_z = 6;

switch_z = 9;
switch_face = base_radius - 4.5; // From the middle to the front of the switch's body.

function either_side(point) = [[-point.x, point.y], point];

module up(z) translate([0, 0, z]) children();

module slab(from, to) up(from) linear_extrude(to - from) children();

module at(points) for (point = points) translate(point) children();

module rounded(size, radius) offset(radius) square([size.x, size.y] - 2 * [radius, radius], true);

module oval(size) rounded(size, size.y / 2 - nudge);

// Joins two centred rectangles, at heights 0 and `height`.
module funnel(from, to, height, radius = 1) hull() {
    slab(0, nudge) rounded(from, radius);
    slab(height - nudge, height) rounded(to, radius);
}

// The TFT is on the back of its Feather, so that board lies face down.
module on_board() translate([-screen_centre.x, board_y]) scale([1, has_tft ? -1 : 1, 1])
    translate([0, -board_size.y / 2]) children();

module on_screen() on_board() translate(screen_centre) children();

// Looking out through the left wall: x runs along it, y up, and z outwards.
module on_switch() translate([-switch_face, 0, switch_z]) rotate([90, 0, -90]) children();

// Looking out of the USB socket, likewise.
module on_usb() translate([usb_x, board_y, usb_z]) rotate([90, 0, -90]) children();

// For a countersunk M3 screw, with its head at z = 0 and its tip upwards.
module countersink(depth) rotate_extrude($fn = 20)
    polygon([[0, -1], [3.2, -1], [3.2, 0.3], [1.7, 1.8], [1.7, depth], [0, depth]]);
