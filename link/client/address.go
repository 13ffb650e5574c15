package client

import (
	"fmt"
	"net"
	"strconv"
	"strings"

	"hebt/link/wire"
)

// Address completes HOST, HOST:PORT or PORT to HOST:PORT. Empty means this machine's usual port.
func Address(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	host, port, err := net.SplitHostPort(typed)
	switch {
	case err == nil:
	case typed != "" && strings.Trim(typed, "0123456789") == "":
		host, port = "", typed
	default:
		host, port = strings.Trim(typed, "[]"), strconv.Itoa(wire.Port)
	}
	if host == "" {
		host = "127.0.0.1"
	}
	bare, _, _ := strings.Cut(host, "%")
	wrongHost := strings.ContainsAny(host, " /\\@") || strings.Contains(host, ":") && net.ParseIP(bare) == nil
	if n, err := strconv.ParseUint(port, 10, 16); err != nil || n == 0 || wrongHost {
		return "", fmt.Errorf("%q is not an address: give HOST, HOST:PORT or a PORT from 1 to 65535, such as 127.0.0.1:%d", typed, wire.Port)
	}
	return net.JoinHostPort(host, port), nil
}
