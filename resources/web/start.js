// Loads the words and then the page. If the Wi-Fi drops meanwhile, it tries again.

import { loadWords } from "./words.js";

loadWords()
  .then(() => import("./main.js"))
  .catch((error) => {
    setTimeout(() => location.reload(), 3000);
    throw error;
  });
