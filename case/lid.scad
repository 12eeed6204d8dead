// The lid carries the boards and the buttons. It laps over the diffuser and clamps it to the base.

window_size = screen_size + [4, 5];
engraving_depth = 0.6;
stroke = 1.5;
// The EEPROM rests on four posts. Two take screws: the others are under the engraving.
eeprom_screws = [eeprom_holes[0], eeprom_holes[1]];

module lid() difference() {
    union() {
        deck();
        lip();
        // A little short, so that the screws pull the deck tight.
        at(posts) post(post_z + 0.2, 8);
        translate(speaker_centre) post(speaker_z + speaker.z + play, 6);
        slab(lid_z - standoff, lid_z + 1) on_board() at(board_holes)
            circle(d = has_pico ? 5.6 : 4.4, $fn = 16);
        if (has_tft) slab(lid_z - standoff, lid_z + 1) translate(eeprom_centre) at(eeprom_holes)
            circle(d = 4.4, $fn = 16);
        pane_rails();
    }
    slab(lid_z - 1, top_z + 1) {
        translate(go_centre) circle(d = go_hole);
        at(side_buttons) circle(d = side_hole);
    }
    window();
    slab(0, post_z + 12) at(posts) circle(d = m3_pilot, $fn = 12);
    slab(lid_z - standoff - 1, top_z - 0.8) {
        on_board() at(board_holes) circle(d = has_pico ? m3_pilot : m2_pilot, $fn = 12);
        if (has_tft) translate(eeprom_centre) at(eeprom_screws) circle(d = m2_pilot, $fn = 12);
    }
    if (engraving) slab(top_z - engraving_depth, top_z + 1) {
        if (!has_pico) pips();
        translate([0, has_pico ? 48 : -37]) scale(1.15) wordmark();
    }
}

module deck() rotate_extrude($fn = 120) polygon([
    [0, lid_z], [drum_radius + 0.4, lid_z], [drum_radius + 0.4, lid_z + 0.6],
    [drum_radius - 1.4, top_z], [0, top_z],
]);

// Its gap fits round the diffuser's key, so the diffuser goes on only one way.
module lip() slab(lid_z - 2.5, lid_z + 1) difference() {
    circle(bore_radius - play, $fn = 96);
    circle(bore_radius - play - 1.2, $fn = 96);
    offset(delta = play) key_outline();
}

module post(foot, diameter) rotate_extrude($fn = 20) polygon([
    [0, foot], [diameter / 2, foot], [diameter / 2, lid_z - 4], [diameter / 2 + 1.5, lid_z + 1],
    [0, lid_z + 1],
]);

// Bevelled, so that it can be read from a chair.
module window() on_screen() hull() {
    slab(lid_z - nudge, lid_z + 0.4) rounded(window_size, 1);
    slab(top_z, top_z + nudge) offset(deck_thickness - 0.4) rounded(window_size, 1);
}

// The pane is bent and sprung in under two dovetails.
module pane_rails() on_screen() up(lid_z) for (turn = [0, 180]) rotate([90, 0, 90 + turn])
    linear_extrude(pane.x - 6, center = true) translate([pane.y / 2 + 0.1, 0])
    polygon([[0, 1], [0, -pane.z], [-0.8, -pane.z - 0.8], [1.6, -pane.z - 0.8], [1.6, 1]]);

// Three pips lead from each hint on the display to its button.
module pips() for (side = [-1:1], pip = [0:2]) {
    from = [side * 12, board_y - 15];
    to = side == 0 ? [0, 19.6] : [side * 24, 15.5];
    translate(from + (to - from) * pip / 2) circle(d = 1.8 + pip * 0.5, $fn = 12);
}

// Drawn from rings and bars, so that it needs no font.
module wordmark() {
    radius = 4.6;
    module bowl() difference() { circle(radius, $fn = 32); circle(radius - stroke, $fn = 32); }
    module stem(side, top) translate([side * (radius - stroke / 2) - stroke / 2, -radius])
        square([stroke, radius + top]);
    module arch(width) intersection() { bowl(); translate([-radius, 0]) square([width, radius]); }

    translate([-20.4, 0]) { stem(-1, nudge); arch(radius + 1.6); }
    translate([-13, 0]) bowl();
    translate([-1.7, 0]) { stem(-1, nudge); stem(1, nudge); arch(2 * radius); }
    translate([9.6, 0]) { bowl(); stem(1, radius + 4); }
    translate([20.9, 0]) { bowl(); stem(1, radius); }
}
