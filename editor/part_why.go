package editor

func (e *Editor) whyPart() part { return part{} }
