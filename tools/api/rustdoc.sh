#!/bin/sh
# rustdoc, writing JSON. The variable is set here because cargo would rebuild the engine if it saw it.
RUSTC_BOOTSTRAP=1 exec rustdoc -Zunstable-options --output-format json "$@"
