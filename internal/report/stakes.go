package report

import "slices"

// DataRisk is what a change may do to stored data. Show it as a mark beside the
// verdict, with its Detail. It changes no verdict.
type DataRisk struct {
	// Loss is empty for an edit that destroys nothing, and only takes a protection away.
	Loss DataLoss `json:"loss,omitempty"`
	// UnknownType is set if no rule says whether the type holds data. It counts as if it did.
	UnknownType bool `json:"unknown_type,omitzero"`
	// Protections are those in force when the object is deleted.
	Protections []Protection `json:"protections,omitempty"`
	// Removed are the protections that this change takes away, or may take away.
	Removed []Protection `json:"removed,omitempty"`
	// Detail says all this in a sentence or two.
	Detail string `json:"detail"`
}

// DataLoss says whether an object that holds data is destroyed.
type DataLoss string

// The kinds of loss.
const (
	CertainLoss  DataLoss = "certain"  // the engine will delete the object, or put a new one in its place
	PossibleLoss DataLoss = "possible" // the engine decides while it applies
	Retained     DataLoss = "retained" // the engine only lets go of the object: no gate fails for that
)

// Protection is a setting that stands between a destroy and the loss of data.
type Protection struct {
	Kind ProtectionKind `json:"kind"`
	// Setting is the attribute or option, such as deletion_protection or DeletionPolicy.
	Setting string `json:"setting"`
}

// ProtectionKind says what a protection does.
type ProtectionKind string

// The kinds of protection.
const (
	Retain             ProtectionKind = "retain"              // the object is left in place
	FinalSnapshot      ProtectionKind = "final-snapshot"      // a copy is made first
	DeletionProtection ProtectionKind = "deletion-protection" // the delete fails
	OnlyIfEmpty        ProtectionKind = "only-if-empty"       // the delete fails while it holds data
	Recoverable        ProtectionKind = "recoverable"         // it can be restored for a time
)

// AccessChange is one row of the table of who gains or loses what. Each of its
// principals may do each action on each resource. Its texts are masked and ready to
// show: a part that the apply decides reads "(known after apply)".
type AccessChange struct {
	Direction AccessDirection `json:"direction"`
	Kind      AccessKind      `json:"kind"`
	// Deny is set for a statement that denies. One that is removed is a gain, and one that is added a loss.
	Deny bool `json:"deny,omitzero"`
	// Principals are who gains or loses. For a network rule, they are the other end.
	Principals []string `json:"principals,omitempty"`
	// Actions are actions or verbs, a policy or role, or a protocol with its ports, by Kind.
	Actions []string `json:"actions,omitempty"`
	// Resources are what is acted on: a resource, a scope, or a security group.
	Resources []string `json:"resources,omitempty"`
	// Conditions must all hold.
	Conditions []string `json:"conditions,omitempty"`
	// Path is the attribute that the row comes from, where it is one.
	Path string `json:"path,omitempty"`
	// Predicted is set if the plan has the value as unknown and trueplan computed it.
	Predicted bool `json:"predicted,omitzero"`
	// Detail is a sentence on why the row is unknown. Such a row may have nothing else to show.
	Detail string `json:"detail,omitempty"`
}

// AccessDirection says whether access widens or narrows.
type AccessDirection string

// The directions.
const (
	Gained        AccessDirection = "gained"
	Lost          AccessDirection = "lost"
	Kept          AccessDirection = "kept"    // what is left of a row that is lost, as s3:GetObject of s3:*
	UnknownAccess AccessDirection = "unknown" // it may widen
)

// AccessKind says how access is given.
type AccessKind string

// The kinds of access.
const (
	Permission AccessKind = "permission" // a statement of a policy, or a rule of a role
	Trust      AccessKind = "trust"      // who may assume a role
	Attachment AccessKind = "attachment" // a managed policy, a role or a group that is given to someone
	Boundary   AccessKind = "boundary"   // a policy that only limits, so that removing it is a gain
	Ingress    AccessKind = "ingress"    // traffic that may come in
	Egress     AccessKind = "egress"     // traffic that may go out
)

// RisksData reports whether the change may destroy data, or takes a protection of it away.
func RisksData(c *Change) bool {
	if c.Data == nil {
		return false
	}
	return c.Data.Loss != Retained || len(c.Data.Removed) > 0
}

// WidensAccess reports whether anyone gains access by the change, or may do so.
func WidensAccess(c *Change) bool {
	mayWiden := func(a AccessChange) bool { return a.Direction != Lost && a.Direction != Kept }
	return slices.ContainsFunc(c.Access, mayWiden)
}
