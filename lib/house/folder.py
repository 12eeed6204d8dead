"""Which house-rule files are on the drive."""



def deck_paths(taken: "list[str]") -> "dict[str, str]":
    return {}


def title(path: str) -> str:
    return ""
