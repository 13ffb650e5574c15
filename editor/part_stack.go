package editor

func (e *Editor) stackPart() part { return part{} }
