// What this browser can do with files and storage, where no feature test tells.

const { userAgent } = navigator;
// Safari, and every browser on iOS. An iPad calls itself a Macintosh.
const isAppleWebKit = /\((iP|Mac).*AppleWebKit(?!.*Chrome\/)/.test(userAgent);
// A web view on iOS may pose as Safari, but it has no service worker.
const isSafariLike = userAgent.includes("Safari/") && (!isSecureContext || "serviceWorker" in navigator);

const isInstalled = () => navigator.standalone || matchMedia("(display-mode: standalone)").matches;

/** Whether this is a chat app's own browser, which drops downloads without a word. */
export const isWebView = () => !isInstalled()
  && (/; wv\)|FBA[NV]|FB_IAB|Instagram|\bLine\/|MicroMessenger/.test(userAgent) || (isAppleWebKit && !isSafariLike));

/** @param {File[]} files */
export const canShareFiles = (files) => Boolean(navigator.share && navigator.canShare?.({ files }));

export const platformFacts = () => ({
  saves_files: !isWebView() || canShareFiles([new File(["{}"], "gaple.json", { type: "application/json" })]),
  is_in_app: isWebView(),
  clears_storage: isAppleWebKit && !isInstalled(),
});
