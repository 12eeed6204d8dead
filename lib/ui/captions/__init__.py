"""A view in words, as a scene. Each kind of prompt has a module, which is loaded when it is up.

The headline is the thing to do now, with the name of whoever must do it. The title is the reason.
"""
