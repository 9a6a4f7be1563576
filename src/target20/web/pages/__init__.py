"""The pages. Each module declares its routes with `web/routes.py`; nothing needs registering."""
