"""Readings of the heap, as text."""

from collections.abc import Mapping

from ronda.bench.meter.heap import PACKAGES, Heap

_HEADINGS = (*PACKAGES, "names", "data", "free", "#funcs", "#classes", "#names")


def by_package(heaps: Mapping[str, Heap]) -> str:
    lines = [f"{'Live bytes':<18}" + "".join(f"{heading:>9}" for heading in _HEADINGS)]
    for label, heap in heaps.items():
        packages, modules = heap.packages, heap.modules.values()
        row = [packages[package] for package in PACKAGES] + [heap.name_bytes, heap.data, heap.free]
        row += [sum(m.functions for m in modules), sum(m.classes for m in modules), heap.names]
        lines.append(f"{label:<18}" + "".join(f"{figure:>9,}" for figure in row))
    return "\n".join(lines)


def by_module(label: str, heap: Heap) -> str:
    lines = [f"{f'Modules, {label}':<40}{'bytes':>10}{'functions':>10}{'classes':>10}"]
    for name, module in sorted(heap.modules.items()):
        lines.append(f"{name:<40}" + "".join(f"{figure:>10,}" for figure in module))
    return "\n".join(lines)
