//go:build !linux && !darwin

package terraform

func peerOf(int) peer { return 0 }
