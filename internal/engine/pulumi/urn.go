package pulumi

import "strings"

// urn is urn:pulumi:STACK::PROJECT::PARENT$TYPE::NAME.
type urn string

// part returns one of the four parts, or "" if the URN is malformed.
func (u urn) part(i int) string {
	var parts [4]string
	rest := string(u)
	for at := range len(parts) - 1 {
		var isCut bool
		if parts[at], rest, isCut = strings.Cut(rest, "::"); !isCut {
			return ""
		}
	}
	parts[len(parts)-1] = rest
	return parts[i]
}

// stack returns "PROJECT/STACK".
func (u urn) stack() string { return u.part(1) + "/" + strings.TrimPrefix(u.part(0), "urn:pulumi:") }

func (u urn) name() string { return u.part(3) }

// token returns the resource's own type, without those of its parents.
func (u urn) token() string {
	types := u.part(2)
	return types[strings.LastIndexByte(types, '$')+1:]
}

func (u urn) isStack() bool { return u.token() == "pulumi:pulumi:Stack" }

func (u urn) isBridged() bool { return isBridged(u.token()) }

func (u urn) isProvider() bool { return strings.HasPrefix(u.token(), "pulumi:providers:") }

// isDefaultProvider tells a provider that the engine makes from the stack's configuration.
func (u urn) isDefaultProvider() bool {
	return u.isProvider() && (u.name() == "default" || strings.HasPrefix(u.name(), "default_"))
}

// providerOf splits a reference to a provider into its URN and id.
func providerOf(reference string) (urn, string) {
	at := strings.LastIndex(reference, "::")
	if at < 0 {
		return "", ""
	}
	return urn(reference[:at]), reference[at+2:]
}
