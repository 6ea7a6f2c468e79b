package terraform

import "golang.org/x/sys/unix"

func peerOf(socket int) peer {
	credentials, err := unix.GetsockoptUcred(socket, unix.SOL_SOCKET, unix.SO_PEERCRED)
	if err != nil {
		return 0
	}
	return peer(credentials.Pid)
}
