// The diffuser is fluted like a bottle cap: one flute for each pixel, with a fin between them.

skirt_z = base_height - 3;
fin_thickness = 1.6;
strip_slot = 1.4;
steps_per_flute = 8;

module diffuser() difference() {
    intersection() {
        crown([[skirt_z, flare], [lid_z - 5, 0], [lid_z - 2.4, -0.9], [lid_z, -3.2]]);
        union() {
            difference() {
                slab(0, top_z) square(4 * rim_radius, true);
                cells();
                slab(0, top_z + 1) circle(bore_radius, $fn = 96);
            }
            slab(strip_top, top_z) key_outline();
        }
    }
    if (!has_pico) on_usb() slab(0, rim_radius) tunnel_section();
    strip_room();
}

// The hollow behind the skin, less the drum and the fins.
module cells() difference() {
    crown([
        [skirt_z - 1, flare - skin], [lid_z - 5, -skin], [lid_z - 2.6, -0.9 - skin],
        [lid_z - skin, -2.2 - skin],
    ]);
    slab(base_height, top_z) {
        circle(drum_radius, $fn = 96);
        for (fin = [1:pixels]) rotate(seam_angle + fin * pixel_angle)
            translate([0, -fin_thickness / 2]) square([2 * rim_radius, fin_thickness]);
    }
}

// A slot through the fins, and at the seam a gap for the strip's lead.
module strip_room() slab(skirt_z, strip_top) {
    difference() {
        circle(drum_radius + strip_slot, $fn = 96);
        circle(drum_radius - 0.05, $fn = 96);
    }
    rotate(seam_angle) translate([strip_radius - 1, 0]) square([6.4, 10], true);
}

// What fits the gap in the lid's lip: the USB tunnel, or else a rib at the back.
module key_outline() {
    if (has_pico) translate([0, bore_radius - 0.6]) square([6, 3], true);
    else translate([usb_x - 0.3 - rim_radius / 2, board_y])
        square([rim_radius, usb_tunnel.x + 2 * tunnel_wall], true);
}

module tunnel_section() offset(delta = 2.5, chamfer = true) square(usb_tunnel - [5, 5], true);

// A fluted solid through `levels`, each a height and what it adds to the radius.
module crown(levels) {
    count = pixels * steps_per_flute;
    last = len(levels) - 1;
    polyhedron(
        [for (level = levels, step = [0:count - 1])
            let (angle = seam_angle + step * 360 / count)
            let (bulge = flute * sin(180 * (step % steps_per_flute) / steps_per_flute))
            let (radius = rim_radius + level[1] + bulge)
            [radius * cos(angle), radius * sin(angle), level[0]]],
        [
            [for (step = [0:count - 1]) step],
            [for (step = [count - 1:-1:0]) last * count + step],
            for (level = [0:last - 1], step = [0:count - 1])
                let (here = level * count + step, next = level * count + (step + 1) % count)
                each [[here, here + count, next + count], [here, next + count, next]],
        ],
        convexity = 6
    );
}
