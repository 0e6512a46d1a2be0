from qtclient.main import main

raise SystemExit(main())
