//go:build !linux && !darwin

package tfproxy

func peerOf(int) peer { return 0 }
