"""The actions. Those of `t20 WORD ...` are in the module or package `WORD`."""
