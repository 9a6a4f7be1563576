"""The wording of events. An event `topic.name` is worded by `PHRASES[name]` in `topic.py`."""
