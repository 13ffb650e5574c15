//go:build cgo

package window

import (
	"reflect"
	"time"

	"fyne.io/fyne/v2"
)

const remindEvery = 10 * time.Second

// keepReminding keeps Fyne from forgetting the window of an object that is on show. It does so a minute after it was last
// asked, however often it has painted the object since. Until the next paint, refreshing that object then does nothing, and
// its menu opens in the window's corner.
func keepReminding() {
	for range time.Tick(remindEvery) {
		fyne.Do(func() {
			driver := fyne.CurrentApp().Driver()
			for _, w := range driver.AllWindows() {
				eachObject(w.Canvas(), func(o fyne.CanvasObject) { driver.CanvasForObject(o) })
			}
		})
	}
}

// eachObject needs reflection because the walk is public, but the type of what it visits is not.
func eachObject(c fyne.Canvas, visit func(fyne.CanvasObject)) {
	walk := reflect.ValueOf(c).MethodByName("WalkTrees")
	if !walk.IsValid() {
		return
	}
	visitor := walk.Type().In(0)
	walk.Call([]reflect.Value{reflect.MakeFunc(visitor, func(args []reflect.Value) []reflect.Value {
		if node, ok := args[0].Interface().(interface{ Obj() fyne.CanvasObject }); ok {
			visit(node.Obj())
		}
		return nil
	}), reflect.Zero(visitor)})
}
