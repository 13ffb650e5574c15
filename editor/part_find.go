package editor

func (e *Editor) findPart() part { return part{} }
