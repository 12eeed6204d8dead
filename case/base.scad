// The base holds the cell, the speaker and the switch, and its ledge carries the strip.

feet = [for (angle = [45:90:315]) 62 * [cos(angle), sin(angle)]];
drains = concat(either_side(has_pico ? [22, -22] : [22, 0]), [[0, -56]]);
switch_screws = [for (side = [-1, 1]) [switch_size.z + 1.9 - switch_face, side * 5.2]];

module base() difference() {
    union() {
        bowl();
        slab(1, cover_z) cell_outline();
        slab(1, post_z) at(posts) circle(d = 10);
        slab(1, speaker_z + 3) translate(speaker_centre) offset(play + wall) oval(speaker);
        switch_block();
        if (has_pico) pico_posts();
    }
    cell_pocket();
    speaker_pocket();
    switch_pocket();
    if (has_pico) pico_holes();
    at(posts) countersink(post_z + 1);
    slab(-1, 0.4) at(feet) circle(d = 9);
    slab(-1, floor_thickness + 1) at(drains) circle(d = 3, $fn = 12);
}

module bowl() {
    inside = base_radius - 2.4;
    rotate_extrude($fn = 120) polygon([
        [0, 0], [base_radius - 3, 0], [base_radius - 0.8, 2.4], [base_radius, 5],
        [base_radius, base_height], [bore_radius, base_height], [bore_radius, base_height - 1],
        [inside, base_height - 1 - (inside - bore_radius)],
        [inside, floor_thickness + 2], [inside - 2, floor_thickness], [0, floor_thickness],
    ]);
}

module cell_outline() {
    translate(cell_centre) offset(wall) rounded(pocket, 2);
    hull() at(cover_screws) circle(d = 8);
}

// The cell lies on a raised floor. Its lead leaves by a notch at either front corner.
module cell_pocket() {
    slab(cell_z, top_z) translate(cell_centre) rounded(pocket, 2);
    slab(cover_z, top_z) offset(2 * play) cell_outline();
    slab(cover_z - 4, cover_z + 1) for (side = [-1, 1])
        translate(cell_centre + [side * (pocket.x / 2 - 6), -pocket.y / 2]) square(6, true);
    slab(1, cover_z + 1) at(cover_screws) circle(d = m3_pilot, $fn = 12);
}

// It rests on the pocket's walls, so no screw can press it onto the cell.
module cell_cover() difference() {
    slab(0, cover_thickness) cell_outline();
    up(cover_thickness) mirror([0, 0, 1]) at(cover_screws) countersink(cover_thickness + 1);
}

// The speaker faces down from a shelf, well above a puddle.
module speaker_pocket() translate(speaker_centre) {
    slab(speaker_z, base_height) offset(play) oval(speaker);
    slab(floor_thickness, speaker_z + 1) offset(-1.5) oval(speaker);
    slab(speaker_z + 1, base_height) square([speaker.x + 10, 5], true);
    slab(-1, speaker_z) intersection() {
        offset(-2.5) oval(speaker);
        for (x = [-14:3.5:14]) translate([x, 0]) square([1.8, speaker.y], true);
    }
}

module switch_block() intersection() {
    slab(floor_thickness - 0.2, base_height - 2) circle(base_radius - 1.5);
    union() {
        back = switch_face - switch_size.z;
        slab(0, base_height) translate([-base_radius, -12]) square([base_radius - back, 24]);
        slab(0, switch_z - switch_size.y / 2 - play)
            translate([-base_radius, -8]) square([base_radius - back + 4.5, 16]);
    }
}

// The switch slides in from inside, and the heads of two screws stop it from sliding back.
module switch_pocket() {
    on_switch() {
        slab(-switch_size.z - 5, 0) switch_outline();
        slab(-1, 2) square([5.4, 2.8], true);
        up(1) funnel([11, 4], [20, 11.6], 3.6);
    }
    slab(floor_thickness, switch_z) at(switch_screws) circle(d = m2_pilot, $fn = 12);
}

module switch_outline() offset(delta = play) square([switch_size.x, switch_size.y], true);
