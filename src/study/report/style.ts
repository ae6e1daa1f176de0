export const STYLE = `
:root { color-scheme: light dark; --text: #1c2330; --muted: #5b6575; --page: #f5f6f8; --card: #fff; --rule: #dfe3e9;
  --mark: #ffe3b3; --note: #fff6e0; }
@media (prefers-color-scheme: dark) { :root { --text: #e4e8ee; --muted: #9aa5b5; --page: #12161c; --card: #1b212a;
  --rule: #323b48; --mark: #61471a; --note: #332b17; } }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 32px 16px; max-width: 1060px; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 28px; } h2 { margin: 0; font-size: 19px; }
h3 { margin: 24px 0 6px; font-size: 12px; font-weight: 400; color: var(--muted); }
p { margin: 4px 0 12px; color: var(--muted); }
.headline { font-size: 18px; color: var(--text); }
section { margin-top: 20px; padding: 20px 24px; background: var(--card); border: 1px solid var(--rule); border-radius: 10px; }
.warnings { margin: 16px 0 0; padding: 12px 16px 12px 32px; background: var(--note); border-radius: 10px; }
figure { margin: 12px 0; } figcaption { text-align: right; font-size: 13px; color: var(--muted); }
svg { display: block; width: 100% !important; height: auto !important; }
.ct-label { fill: var(--text); font-size: 13px; } .ct-label.ct-vertical { transform: translateY(6px); }
.ct-label.ct-horizontal { fill: var(--muted); text-anchor: middle; }
.ct-grid { stroke: var(--rule); } .ct-line { fill: none; }
.bar .ct-line { stroke: #7f9fd1; stroke-width: 20; } .interval .ct-line { stroke: var(--text); stroke-width: 2; }
.original .ct-line { stroke: #9aa5b5; } .perturbative .ct-line { stroke: #56b4a0; }
.anonymous .ct-line { stroke: #e6b34d; } .confusing .ct-line { stroke: #e07b62; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 8px; border-bottom: 1px solid var(--rule); text-align: left; white-space: nowrap; }
th { color: var(--muted); font-weight: 600; } .figure { text-align: right; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr)); gap: 12px; }
.side { min-width: 0; padding: 10px 12px; border: 1px solid var(--rule); border-radius: 8px; font-size: 13px; }
pre { margin: 6px 0; max-height: 360px; overflow: auto; font: 12.5px/1.45 ui-monospace, monospace; }
mark { background: var(--mark); color: inherit; border-radius: 3px; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 12px; margin: 8px 0 0; }
dt { color: var(--muted); } dd { margin: 0; white-space: pre-wrap; }
summary { margin-top: 8px; cursor: pointer; }
`;
