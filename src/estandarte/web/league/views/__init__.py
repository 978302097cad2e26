"""The league's pages, a module for each."""
