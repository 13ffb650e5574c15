package editor

func (e *Editor) recordingPart() part { return part{} }
