// The face networks and the bundled model. The module is open so that a class loader finds them.
open module dev.mien.models {}
