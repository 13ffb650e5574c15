//go:build cgo

package window

import (
	"os"
	"syscall"
	"unsafe"
)

// leaveOwnConsole closes the console that Windows opens for a program that is double-clicked. One that is
// shared with a shell stays, as do pipes and files.
func leaveOwnConsole() {
	kernel := syscall.NewLazyDLL("kernel32.dll")
	var processes [2]uint32
	count, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&processes[0])), uintptr(len(processes)))
	if count != 1 {
		return
	}
	// The console's handles die with it, and a project's file could be given the number of one. So they are
	// closed first, and nothing is opened until FreeConsole, which closes them too, has returned.
	closed := map[int]*os.File{}
	for id, stream := range map[int]*os.File{syscall.STD_INPUT_HANDLE: os.Stdin, syscall.STD_OUTPUT_HANDLE: os.Stdout, syscall.STD_ERROR_HANDLE: os.Stderr} {
		var mode uint32
		if syscall.GetConsoleMode(syscall.Handle(stream.Fd()), &mode) == nil {
			_ = stream.Close()
			closed[id] = stream
		}
	}
	_, _, _ = kernel.NewProc("FreeConsole").Call() // If it fails, the console merely stays.
	for id, stream := range closed {
		var handle uintptr
		if nowhere, err := os.OpenFile(os.DevNull, os.O_RDWR, 0); err == nil {
			*stream, handle = *nowhere, nowhere.Fd() // in place, for the commands and the log hold the pointer
		}
		_, _, _ = kernel.NewProc("SetStdHandle").Call(uintptr(id), handle)
	}
}
