package relation

import (
	"net/url"
	"strconv"
	"strings"
)

// Affixed reads text with or without a prefix and a suffix. It refuses text
// that has one twice, as "//a", or has nothing else.
func Affixed(prefix, suffix string) Spelling {
	return func(text string) (string, bool) {
		core := strings.TrimSuffix(strings.TrimPrefix(text, prefix), suffix)
		repeatsPrefix := prefix != "" && strings.HasPrefix(core, prefix)
		repeatsSuffix := suffix != "" && strings.HasSuffix(core, suffix)
		return core, core != "" && !repeatsPrefix && !repeatsSuffix
	}
}

var defaultPorts = map[string]string{"http": "80", "https": "443"}

// URL reads an HTTP address as RFC 3986 does: the case of its scheme and host,
// a default port and the slash of an empty path do not matter. The rest is bytes.
func URL(text string) (string, bool) {
	scheme, rest, _ := strings.Cut(text, "://")
	scheme, _ = Case(scheme)
	if defaultPorts[scheme] == "" {
		return "", false
	}

	end := strings.IndexAny(rest+"/", "/?#")
	authority, _ := Case(rest[:end])
	parsed, err := url.Parse("//" + authority)
	if err != nil || !only(parsed.Hostname(), ".-") || parsed.Host != authority {
		return "", false
	}

	authority = strings.TrimSuffix(authority, ":"+defaultPorts[scheme])
	return scheme + "://" + authority + "/" + strings.TrimPrefix(rest[end:], "/"), true
}

// PortRange reads a port as the range that holds it alone.
func PortRange(text string) (string, bool) {
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	isPort := func(text string) bool {
		port, err := strconv.ParseUint(text, 10, 16)
		return err == nil && strconv.FormatUint(port, 10) == text
	}
	return from + "-" + to, isPort(from) && isPort(to)
}

// TimeOfDay reads 4:00, 04:00 and 04:00:00 as one time.
func TimeOfDay(text string) (string, bool) {
	parts := strings.Split(text, ":")
	if len(parts) == 2 {
		parts = append(parts, "00")
	}
	if len(parts[0]) == 1 {
		parts[0] = "0" + parts[0]
	}
	if len(parts) != 3 {
		return "", false
	}

	isBelow := func(part, limit string) bool { return len(part) == 2 && allDigits(part) && part < limit }
	isTime := isBelow(parts[0], "24") && isBelow(parts[1], "60") && isBelow(parts[2], "60")
	return strings.Join(parts, ":"), isTime
}

// SSHKey reads one OpenSSH public key without its comment.
func SSHKey(text string) (string, bool) {
	line, _ := Trimmed(text)
	startsWithType := strings.HasPrefix(line, "ssh-") || strings.HasPrefix(line, "ecdsa-sha2-")
	if !startsWithType || strings.ContainsAny(line, "\r\n") {
		return "", false
	}
	words := strings.Fields(line)
	if len(words) < 2 || !strings.HasPrefix(words[1], "AAAA") {
		return "", false
	}
	return words[0] + " " + words[1], true
}

// IsUnspecified reports whether text is the zero value of an enumeration in
// one of Google's APIs, such as MODE_UNSPECIFIED.
func IsUnspecified(text string) bool {
	return (text == "UNSPECIFIED" || strings.HasSuffix(text, "_UNSPECIFIED")) && isConstant(text)
}

// isConstant reports whether text is written as READ_ONLY is.
func isConstant(text string) bool {
	lower, _ := Case(text)
	return only(lower, "_") && text == strings.ToUpper(text) && text != lower
}
