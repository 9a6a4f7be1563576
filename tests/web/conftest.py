from tests.web.serving import serve, table

__all__ = ["serve", "table"]
