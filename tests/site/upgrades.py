"""Copies of what we patch, as an upgrade might leave them."""

MICROPYTHON = "@micropython/micropython-webassembly-pyscript/micropython"
# What PyScript's patches for speed replace.
SLIMMED = (
    "@pyscript/core/src/stdlib.js",
    "@pyscript/core/src/plugins.js",
    "polyscript/esm/worker/xworker.js",
)


def changed_copy(folder, copy, changes):
    """A copy of `folder`, all links but for the files that `changes` maps to a function of their bytes."""
    copy.mkdir()
    for path in folder.iterdir():
        inside = {
            name.partition("/")[2]: change
            for name, change in changes.items()
            if name.partition("/")[0] == path.name
        }
        if not inside:
            (copy / path.name).symlink_to(path)
        elif path.is_dir():
            changed_copy(path, copy / path.name, inside)
        else:
            (copy / path.name).write_bytes(inside[""](path.read_bytes()))
    return copy


def without(old):
    def change(content):
        assert old in content
        return content.replace(old, old[:-1] + b"_" + old[-1:])

    return change


def with_comment(script):
    return script + b"\n// Upgraded."


def with_section(wasm):
    """An empty section named "x", which does nothing."""
    return wasm + b"\0\2\1x"


def changed_theme(material, copy, pattern, old):
    name = next(material.glob(pattern)).relative_to(material).as_posix()
    return changed_copy(material, copy, {name: without(old)})
