// Every hole whose fit depends on the printer, in a plate as thick as the lid.

module test_plate() difference() {
    union() {
        slab(0, deck_thickness) rounded([84, 38], 4);
        slab(1, 10) translate([4, 14]) circle(d = 8);
        slab(1, deck_thickness + short_standoff) translate([4, -14]) circle(d = 4.4, $fn = 16);
    }
    slab(-1, 11) {
        translate([-22, 0]) circle(d = go_hole);
        translate([26, 0]) circle(d = side_hole);
        translate([-0.2, 0]) rotate(90) tunnel_section();
        translate([8.8, 0]) rotate(90) switch_outline();
        translate([4, 14]) circle(d = m3_pilot, $fn = 12);
        translate([4, -14]) circle(d = m2_pilot, $fn = 12);
    }
}
