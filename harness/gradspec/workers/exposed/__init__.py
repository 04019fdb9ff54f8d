"""The folder that goes on another interpreter's path, so that it can import gradspec."""
