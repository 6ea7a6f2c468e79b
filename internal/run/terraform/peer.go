package terraform

import (
	"net"
	"strconv"
)

// peer is the id of the process at the other end of a socket, or 0 if the
// system does not say.
type peer int

func (peer) Network() string  { return "unix" }
func (p peer) String() string { return "process " + strconv.Itoa(int(p)) }

// peerListener gives each connection its peer as the remote address.
type peerListener struct{ net.Listener }

// peerConn is a connection that knows its peer.
type peerConn struct {
	net.Conn
	from peer
}

func (c peerConn) RemoteAddr() net.Addr { return c.from }

func (l peerListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	var from peer
	if raw, err := conn.(*net.UnixConn).SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { from = peerOf(int(fd)) })
	}
	return peerConn{conn, from}, nil
}
