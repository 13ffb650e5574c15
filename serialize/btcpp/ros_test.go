package btcpp_test

import (
	"os"
	"path/filepath"
	"testing"

	"hebt/model"
	"hebt/serialize/btcpp"
	"hebt/serialize/exchange"
)

func TestAnIncludeIsFoundInItsROSPackage(t *testing.T) {
	const main = `<root BTCPP_format="4"><include ros_pkg="dock" path="trees/dock.xml"/>
<BehaviorTree ID="Main"><SubTree ID="Dock"/></BehaviorTree></root>`
	for folder, found := range map[string]bool{
		"ws/src/dock": true, "ws/src/checkout": true, "install/share/dock": true, "ros1/dock": true, "ws/src/other": false,
	} {
		dir := t.TempDir()
		t.Setenv("AMENT_PREFIX_PATH", filepath.Join(dir, "none")+string(os.PathListSeparator)+filepath.Join(dir, "install"))
		t.Setenv("ROS_PACKAGE_PATH", filepath.Join(dir, "ros1"))
		files := map[string]string{
			filepath.Join(dir, folder, "trees/dock.xml"):      `<root BTCPP_format="4"><BehaviorTree ID="Dock"><Plug/></BehaviorTree></root>`,
			filepath.Join(dir, "ws/src/checkout/package.xml"): "<package><name>dock</name></package>",
		}
		read, problems := btcpp.Read(t.Context(), exchange.Source{Path: filepath.Join(dir, "ws/src/checkout/launch/main.xml"), Data: []byte(main),
			Known: model.NewProject(dir), Read: func(path string) ([]byte, error) {
				if text, ok := files[path]; ok {
					return []byte(text), nil
				}
				return nil, os.ErrNotExist
			}})
		if read == nil {
			t.Fatal(problems)
		}
		if (len(read.Trees) == 2) != found || says(read.Notes, `of the ROS package "dock" was not found`) == found {
			t.Errorf("with the package in %s there are %d trees, and the notes %v", folder, len(read.Trees), read.Notes)
		}
	}
}
