import graphlib

import grimp


def test_the_harness_has_no_import_cycle():
    """This counts imports inside functions and under `TYPE_CHECKING`, as the contracts do not."""
    graph = grimp.build_graph("gradspec", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(graphlib.TopologicalSorter(imports).static_order())
    assert order.index("gradspec.errors") < order.index("gradspec.cli")
