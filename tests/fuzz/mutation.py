"""Changes that leave JSON well-formed, so that they get past the parser to what uses it."""

import json
from contextlib import suppress

_ODD = (None, True, "", "x", [], {}, [None], [0], -1, 0, 1, 2, 3, 11, 12, 13, 17, 0.5, 10**6, 2**70)


def mutated(data, chance):
    """One value in one of the lines is changed. Gives None if that line is not JSON."""
    lines = data.split(b"\n")
    index = chance.randrange(len(lines))
    with suppress(ValueError, RecursionError):
        root = [json.loads(lines[index])]
        places = list(_places(root))
        # Deep values are many, and would crowd out the few fields near the top.
        holder, key, _ = chance.choices(places, [0.45**depth for _, _, depth in places])[0]
        other, at, _ = chance.choice(places)
        match chance.randrange(6):
            case 0 if holder is not root:
                del holder[key]
            case 1 if isinstance(holder, list) and holder is not root:
                holder.insert(key, holder[key])
            case 2:
                holder[key] = json.loads(json.dumps(other[at]))
            case 3 | 4 if type(holder[key]) is int:
                holder[key] += chance.choice([-1, 1])
            case _:
                holder[key] = chance.choice(_ODD)
        lines[index] = json.dumps(root[0]).encode()
        return b"\n".join(lines)
    return None


def _places(holder, depth=0):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key, depth
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key], depth + 1)
