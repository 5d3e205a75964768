"""What every feature is built from: messages in, effects out, tasks, markup, modes and the tab."""
