"""Runs main.py under `python -S`. Reading site-packages can take several times as long as a solution does."""

import builtins
import sys
from _sitebuiltins import Quitter


class LateSitePackages:
    """Adds site-packages when an import first fails without them."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        sys.meta_path.remove(self)  # type: ignore[arg-type]
        import site
        from importlib.util import find_spec

        site.main()
        return None if path else find_spec(name)


def report(kind: "type[BaseException]", error: BaseException, frames: object) -> None:
    """Leaves out this file's frame, whose folder is another in every check."""
    own = error.__traceback__ and error.__traceback__.tb_next
    sys.__excepthook__(kind, error.with_traceback(own), own)


# Even importing `site` and `os` adds a third to the start.
vars(builtins).update(exit=Quitter("exit", "EOF"), quit=Quitter("quit", "EOF"))
sys.meta_path.append(LateSitePackages())  # type: ignore[arg-type]
sys.excepthook = report
path = __file__[: -len("start.py")] + "main.py"
with open(path, "rb") as file:
    code = compile(file.read(), "main.py", "exec")
exec(code, {"__name__": "__main__", "__file__": path})  # noqa: S102
