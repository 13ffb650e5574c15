package editor

func (e *Editor) renamePart() part { return part{} }
