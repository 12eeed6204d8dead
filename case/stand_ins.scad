// Simple shapes in place of the components, for the fit tests and the pictures.
// Their sizes are their own: they do not follow the holes and pockets that are made for them.

components = [
    "display_board", "display", "screen", "lower_board", "headers", "sockets", "leads", "usb_plug",
    "go", "side_buttons", "cell", "speaker", "switch", "strip", "pixels", "pane",
    if (has_tft) "eeprom",
];

display_z = display_board_z + board_size.z;
display_thickness = has_pico ? glass_height : 2;
gap_z = lower_board_z + board_size.z;

module component(name) {
    if (has_pico) pico_component(name);
    else feather_component(name);
    if (name == "display_board") board(display_board_z);
    if (name == "screen") up(display_z + display_thickness) slab(0, 0.1) on_screen() square(screen_size, true);
    if (name == "go") translate(go_centre) arcade_button(body = 29.5, rim = 33.5, grip = 32.5, depth = 40);
    if (name == "side_buttons") at(side_buttons) arcade_button(body = 23.8, rim = 28, grip = 30, depth = 32);
    if (name == "switch") slide_switch();
    if (name == "strip") strip();
    if (name == "pixels") strip_pixels();
    if (name == "pane") slab(lid_z - pane.z, lid_z) on_screen() square([pane.x, pane.y], true);
}

module feather_component(name) {
    if (name == "display") display();
    if (name == "lower_board") board(lower_board_z);
    if (name == "headers") headers();
    if (name == "sockets") sockets();
    if (name == "leads") leads();
    // The largest plug that the USB-C standard allows.
    if (name == "usb_plug") on_usb() slab(0.4, 45) rounded([12.35, 6.5], 1);
    if (name == "cell") slab(cell_z, cell_z + 7.5) translate(cell_centre) rounded([60, 37], 2);
    if (name == "speaker") slab(speaker_z, speaker_z + 5) translate(speaker_centre) oval([30, 20]);
    if (name == "eeprom") eeprom();
}

module pico_component(name) {
    header = [board_size.x - 2, board_size.y / 2];
    pico_top = pico_z + pico_size.z;
    // The glass reaches further past the picture at the header's end.
    if (name == "display") block(screen_centre + [2.9, 0], [screen_size.x + 11.6, board_size.y],
        display_z, display_z + display_thickness);
    if (name == "lower_board") slab(pico_z, pico_top) translate(pico_centre) difference() {
        square([51, 21], true);
        for (y = [-5.7, 5.7]) at(either_side([23.5, y])) circle(d = 2.1, $fn = 12);
    }
    if (name == "headers") block(header, [2.54, 14 * 2.54], display_board_z - 2.5, display_board_z);
    if (name == "sockets") on_micro_usb() slab(-micro_usb.x, 0) square([micro_usb.y, micro_usb.z], true);
    if (name == "leads") {
        // Jumper sockets on the header, with room for their wires to turn.
        block(header, [2.54, 14 * 2.54], display_board_z - 22, display_board_z - 2.5);
        // The Pico's parts, and the wires that are soldered to it.
        slab(pico_top, pico_top + 5) translate(pico_centre - [3, 0]) square([43, 21], true);
    }
    // The largest plug that the micro-USB standard allows.
    if (name == "usb_plug") on_micro_usb() slab(0.4, 45) rounded([10.6, 8.5], 1);
    if (name == "cell") slab(cell_z, cell_z + 16.5) translate(cell_centre) rounded([58, 48], 2);
    if (name == "speaker") slab(speaker_z, speaker_z + 7.5) translate(speaker_centre) oval([12.2, 12.2]);
}

// With a plug in either socket, and room for the cable to turn.
module eeprom() up(lid_z - standoff) translate(eeprom_centre) {
    slab(-1.6, 0) rounded([25.4, 17.8], 2.54);
    slab(-4.6, -1.5) square([45, 6.2], true);
}

// A block on a board, by its centre.
module block(centre, size, from, to) slab(from, to) on_board() translate(centre) square(size, true);

module board(z) slab(z, z + board_size.z) on_board() difference() {
    translate([board_size.x, board_size.y] / 2) rounded(board_size, 2.54);
    at(board_holes) circle(d = 2.3, $fn = 12);
}

// With the small buttons beside it, Reset among them.
module display() {
    block(has_tft ? [26.79, 11.3] : [27.5, 11.43], [has_tft ? 31 : 35, 17.6], display_z, display_z + display_thickness);
    slab(display_z, display_z + 2.5) on_board()
        if (has_tft) at([[7.62, 4.45], [7.62, 11.43], [7.62, 18.42], [44.45, 11.43]]) square([3.6, 3.6], true);
        else at([[4.32, 6.99], [4.32, 11.43], [4.32, 15.88], [7.37, 20.83]]) square([4.6, 2.8], true);
}

// With their tails, trimmed beside the display.
module headers() {
    module rows(width) on_board() {
        translate([25.4, 1.27]) square([15 * 2.54 + width, width], true);
        translate([30.48, 21.59]) square([11 * 2.54 + width, width], true);
    }
    slab(gap_z, display_board_z) rows(2.54);
    slab(display_z, display_z + 1.5) rows(1.2);
    slab(lower_board_z - 2, lower_board_z) rows(1.2);
}

module sockets() {
    block([usb_socket.x / 2 - usb_overhang, 11.43], [usb_socket.x, usb_socket.y],
        usb_z - usb_socket.z / 2, usb_z + usb_socket.z / 2);
    if (has_tft) {
        block([10.8, 19], [8, 7.6], display_board_z - 5.6, display_board_z); // cell
        block([47, 11.43], [7.6, 10], lower_board_z - 5.6, lower_board_z); // ring
        block([9.78, 20], [7.6, 5], lower_board_z - 3.5, lower_board_z); // speaker
    } else {
        block([10.92, 19], [8, 7.6], gap_z, gap_z + 5.6); // cell
        block([47.5, 11.43], [6.5, 15.7], gap_z, gap_z + 8.5); // terminals
    }
}

// Room for each plug, and for its wires to turn.
module leads() {
    if (has_tft) {
        block([10.8, 27.9], [6, 10], display_board_z - 5.6, display_board_z);
        block([55.9, 11.43], [10, 8], lower_board_z - 5.6, lower_board_z);
        block([9.78, 27.9], [5, 10], lower_board_z - 3.5, lower_board_z);
    } else {
        block([10.92, 25.4], [6, 5], gap_z, gap_z + 5.6); // All that the drum leaves.
        block([54.9, 11.43], [8, 15], gap_z, gap_z + 5);
    }
}

// `grip` is across the nut or the clips. The whole depth is taken to be below the deck's top.
module arcade_button(body, rim, grip, depth) up(top_z) rotate_extrude($fn = 48) polygon([
    [0, -depth], [body / 4, -depth], [body / 4, 8 - depth], [body / 2, 8 - depth],
    [body / 2, -9], [grip / 2, -9], [grip / 2, -deck_thickness], [body / 2, -deck_thickness],
    [body / 2, 0], [rim / 2, 0], [rim / 2, 1.4], [rim / 2 - 0.5, 2.4], [rim / 2 - 1.5, 3],
    [rim / 2 - 3.6, 3], [rim / 2 - 3.6, 1], [rim / 2 - 4.1, 1], [rim / 2 - 4.1, 5],
    [rim / 2 - 4.6, 5.9], [rim / 2 - 6, 6.5], [rim / 5, 7], [0, 7.2],
]);

// The body, the whole travel of the knob, and the pins.
module slide_switch() on_switch() {
    slab(-5.8, 0) square([11.7, 4], true);
    slab(-1, 1.7) square([4.4, 2], true);
    slab(-11, -1) square([6, 1], true);
}

module strip() slab(base_height, base_height + strip_width) difference() {
    circle(strip_radius + 0.25, $fn = 96);
    circle(strip_radius - 0.25, $fn = 96);
}

module strip_pixels() up(base_height + strip_width / 2) slab(-2.5, 2.5)
    for (pixel = [1:pixels]) rotate(-90 - pixel * pixel_angle)
        translate([strip_radius + 0.26, -2.5]) square([1.6, 5]);
