// Ronda's case. Open this file in OpenSCAD and use the Customizer. Lengths are in mm.
// docs/case.md says which of them come from Adafruit's files and which are estimates.

/* [What to make] */
// A single part is laid as it is printed
part = "assembly"; // [assembly, base, diffuser, lid, cell_cover, test_plate]
build = "esp32s3"; // [esp32s3:ESP32-S3 Reverse TFT on a Prop-Maker wing, rp2040:RP2040 Prop-Maker under an OLED wing, pico2_28:Pico 2 with a 2.8 inch display, pico2_24:Pico 2 with a 2.4 inch display]

/* [Fit: try these on the test plate] */
go_hole = 30.2; // [28:0.1:31]
side_hole = 24.3; // [16:0.1:25]
// The hole in which an M3 screw cuts its own thread
m3_pilot = 2.6; // [2.3:0.05:3]
m2_pilot = 1.7; // [1.4:0.05:2]
// Width and height of the tunnel for the USB plug
usb_tunnel = [14, 8]; // [7:0.5:16]
// The gap on each side between parts that slide together
play = 0.25; // [0.1:0.05:0.5]

/* [Components] */
// Room for the LiPo cell, with some to spare for swelling
cell_room = [64, 39, 9]; // [5:0.5:66]
// The widest strip that fits, out of its sleeve
strip_width = 12.5; // [10:0.5:15]
speaker_size = [30, 20, 5]; // [3:0.5:36]
// Length, width and depth of the slide switch's body
switch_size = [11.7, 4, 5.8]; // [3:0.1:13]
// The clear sheet under the window
pane_size = [36, 23, 0.5]; // [0.2:0.1:38]
// Between the two boards, as the headers set it
header_gap = 11; // [10:0.1:13]

/* [Pico 2 builds: measure your own parts] */
// The 2.8 inch module's board
module_28 = [86, 50, 1.6]; // [1:0.01:88]
// The spacing of its holes, along and across, and how far the first pair is from the end with no header
holes_28 = [76.08, 44, 3]; // [2:0.01:82]
// Its picture's width and height, and how far the picture's middle is from that end
screen_28 = [57.6, 43.2, 38.1]; // [30:0.01:60]
// The same for the 2.4 inch module
module_24 = [77.18, 42.72, 1.6]; // [1:0.01:88]
holes_24 = [67.26, 36.72, 3]; // [2:0.01:82]
screen_24 = [48.96, 36.72, 34]; // [30:0.01:60]
// From the module's board to the top of its glass
glass_height = 4; // [2:0.1:6]
// Room for the holder of three AA cells
holder_room = [60, 50, 18]; // [12:0.5:60]
// The piezo's diameter, and its height with the legs bent flat
piezo_size = [12.2, 7.5]; // [5:0.1:17]
// Width and height of the opening for the micro-USB plug
usb_opening = [12, 9.5]; // [8:0.5:13]

/* [Looks] */
// The light shines through this: thinner is brighter, thicker is more even
skin = 1.2; // [0.8:0.1:1.6]
// How far each of the 24 flutes bulges
flute = 2.2; // [0:0.1:3]
engraving = true;

/* [Hidden] */
stand_in = ""; // The name of one component, to export it alone and in its place.

include <layout.scad>
include <base.scad>
include <diffuser.scad>
include <lid.scad>
include <pico.scad>
include <test_plate.scad>
include <stand_ins.scad>

module face_down(top) {
    rotate([0, 180, 0]) up(-top) children();
}

if (stand_in != "") component(stand_in);
else if (part == "base") base();
else if (part == "diffuser") face_down(lid_z) diffuser();
else if (part == "lid") face_down(top_z) lid();
else if (part == "cell_cover") cell_cover();
else if (part == "test_plate") test_plate();
// For the tests and the pictures: how high each printed part's first layer is in the assembly.
else if (part == "layout") echo([
    ["cell_cover", cover_z], ["diffuser", lid_z], ["lid", top_z], ["components", components],
]);
else {
    color("#283044") { base(); lid(); up(cover_z) cell_cover(); }
    color("white") diffuser();
    color("tomato") for (name = components) component(name);
}
