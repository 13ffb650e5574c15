package editor

func (e *Editor) comparePart() part { return part{} }
