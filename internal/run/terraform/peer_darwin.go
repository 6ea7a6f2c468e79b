package terraform

import "golang.org/x/sys/unix"

func peerOf(socket int) peer {
	id, err := unix.GetsockoptInt(socket, unix.SOL_LOCAL, unix.LOCAL_PEERPID)
	if err != nil {
		return 0
	}
	return peer(id)
}
