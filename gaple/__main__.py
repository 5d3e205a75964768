from gaple.cli import main

raise SystemExit(main())
