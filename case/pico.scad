// The Pico 2 is screwed to the base, parts up, with its USB socket at the right wall.

pico_size = [51, 21, 1];
pico_centre = [43, 0];
pico_z = 6;
// No screwdriver reaches under the ledge, so the holes at the USB end take pegs.
pico_pegs = [[23.5, -5.7], [23.5, 5.7]];
pico_screws = -pico_pegs;
micro_usb = [5.6, 8, 2.7];
micro_usb_overhang = 1.3;

// Looking out of the USB socket: x runs along the wall, y up, and z outwards.
module on_micro_usb() translate(pico_centre)
    translate([pico_size.x / 2 + micro_usb_overhang, 0, pico_z + pico_size.z + micro_usb.z / 2])
    rotate([90, 0, 90]) children();

module pico_posts() translate(pico_centre) {
    slab(1, pico_z) at(concat(pico_pegs, pico_screws)) circle(d = 4.4, $fn = 16);
    slab(1, pico_z + pico_size.z) at(pico_pegs) circle(d = 1.8, $fn = 12);
}

module pico_holes() {
    slab(0.8, pico_z + 1) translate(pico_centre) at(pico_screws) circle(d = m2_pilot, $fn = 12);
    on_micro_usb() {
        slab(-0.8, 10) square(usb_opening, true);
        // Above the board, the cut also goes through the part of the wall that leans in.
        slab(-6, 0) translate([0, usb_opening.y / 4]) square([usb_opening.x, usb_opening.y / 2], true);
    }
}
