import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { findBrowser, launchBrowser, NO_BROWSER } from "../../scripts/browser.ts";
import { bundleOf, textOf } from "../support/bundle.ts";
import { fixture, folder, icm, readJson } from "../support/run.ts";

const isSkipped = !findBrowser() && !process.env.ICM_REQUIRE_BROWSER;
if (isSkipped) process.stderr.write(`\nThe browser tests are skipped. ${NO_BROWSER}\n`);

describe.skipIf(isSkipped)("the page", () => {
  const home = folder();
  const url = pathToFileURL(join(home, "icm-worksheet.html")).href;
  let browser: Browser;
  let page: Page;
  let mishaps: string[];

  const settled = () =>
    page.waitForFunction(() => document.querySelector("#view") && !document.querySelector("[aria-busy=true]"));
  const type = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await settled();
  };
  const press = async (name, role = "button") => {
    await page.getByRole(role, { name, exact: true }).click();
    await settled();
  };
  const column = (table, heading) =>
    page.getByRole("table", { name: table, exact: true }).evaluate((element, wanted) => {
      const index = [...element.rows[0].cells].findIndex((cell) => cell.textContent === wanted);
      return [...element.tBodies[0].rows].map((row) => row.cells[index].textContent);
    }, heading);
  const equities = () => column("Equity", "ICM equity");
  const text = () => page.locator("body").innerText();
  const paste = async (table) => {
    await press("Paste a table");
    await page.locator("#paste").fill(table);
    await press("Use this table");
    await page.locator(".inputs [role=status] p").first().waitFor();
    await settled();
  };
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), press(`Download ${name}`)]);
    return readFileSync(await file.path(), "utf8");
  };

  beforeAll(async () => {
    icm(["page"], { cwd: home });
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());
  beforeEach(async () => {
    page = await browser.newPage();
    mishaps = [];
    page.on(
      "request",
      (request) => request.url().startsWith(url) || request.url().startsWith("blob:") || mishaps.push(request.url()),
    );
    page.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
    page.on("pageerror", (error) => mishaps.push(error.message));
    await page.goto(url);
    await settled();
  });
  afterEach(async () => {
    await page.close();
    expect(mishaps, "requests that left the page, and errors").toEqual([]);
  });

  it("opens on the worked example, shows its working, and gives any figure's fraction", async () => {
    expect(await equities()).toEqual(["38.39", "32.75", "28.86"]);
    expect(await column("Place chances", "2nd")).toEqual(["33.93%", "37.50%", "28.57%"]);
    expect(await text()).toContain("50.00% × 50 + 33.93% × 30 + 16.07% × 20");
    await press("38.39");
    expect(await page.getByLabel("In full", { exact: true }).inputValue()).toBe("1075/28");
  });

  it("forbids every request by its policy", async () => {
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    expect(policy).toMatch(/^default-src 'none';/);
    expect(policy).not.toMatch(/unsafe|http|\*/);
  });

  it("follows edits to stacks, players and the ladder", async () => {
    await page.getByLabel("Common ladder").selectOption({ label: "70 / 30" });
    await settled();
    expect(await equities()).toEqual(["45.18", "32.25", "22.57"]);
    await press("Remove C");
    await type("Chips of A", "9k");
    expect(await equities()).toEqual(["60.00", "40.00"]);
    await press("Add player");
    await type("Chips of C", "0");
    expect(await equities()).toEqual(["60.00", "40.00", "0.00"]);
  });

  it("reads a pasted table, keeps the prizes, and can undo it", async () => {
    await paste("Ann - 6,000\nBo - 2,000\nCy - 1,000");
    expect([await column("Equity", "Player"), (await equities())[0]]).toEqual([["Ann", "Bo", "Cy"], "42.74"]);
    await press("Undo the import");
    expect((await equities())[0]).toBe("38.39");
  });

  it("writes imported stacks so that they read the same under a decimal comma", async () => {
    await page.getByText("Title, currency and decimals").click();
    await page.getByLabel("Decimal mark").selectOption("comma");
    await paste("A 5000\nB 800,5");
    expect(await text()).toContain("A holds 5,000 of 5,800.5");
  });

  it.each(["deal.xlsx", "semicolons-decimal-commas.csv"])("opens %s, and audits its deal", async (name) => {
    await page.getByLabel("Open a file").setInputFiles(fixture(`sheets/whole/${name}`));
    await page.getByText(`Read 3 players from ${name}`).waitFor();
    await press("Deal", "tab");
    expect(await column("Amounts", "Agreed")).toEqual(["8,100", "7,350", "6,150"]);
    expect(await text()).toContain("Does it add up? Yes.");
  });

  it("prices an all-in chosen from the matrix, with pot odds", async () => {
    await press("Bubble", "tab");
    await press("C against A: 1.35");
    await press("B against A: 1.55");
    expect(await page.locator(".tiles dd").allInnerTexts()).toEqual([
      "32.75",
      "41.00",
      "20.00",
      "1.55",
      "60.71%",
      "+10.71%",
    ]);
    await type("Chips to risk", "11");
    await type("Chips to gain", "17");
    expect(await page.locator(".tiles dd").nth(4).innerText()).toBe("50.00%");
  });

  it("works out a reserve, and prints the deal on one page", async () => {
    await paste("Player,Chips,Prize\nA,60000,1200\nB,25000,750\nC,15000,450");
    await press("Deal", "tab");
    await type("Reserve for 1st", "300");
    await type("Reserve for 2nd", "100");
    await type("Smallest unit", "5");
    expect(await column("Deal", "Guarantee")).toEqual(["781.18", "646.32", "572.50"]);
    expect(await column("Amounts", "Payable")).toEqual(["780.00", "645.00", "575.00"]);

    await press("Paste a table");
    await paste(
      `Player,Chips,Prize,Agreed\n${Array.from({ length: 12 }, (_, n) => `P${n},${20 - n},${100 - n},${80 + n}`).join("\n")}`,
    );
    await page.locator("#stacks-11").waitFor();
    await press("Show other splits");
    await page.emulateMedia({ media: "print" });
    expect(await text()).toMatch(/^Deal sheet.*Chips \(174\).*Conventions:/s);
    expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  });

  it("puts an error beside its field, marks the last result stale, and loses nothing typed", async () => {
    await type("Chips of B", "3,0oo");
    const field = page.getByLabel("Chips of B");
    expect(await page.locator(`#${await field.getAttribute("aria-describedby")}`).innerText()).toMatch(
      /^"3,0oo" is not an amount/,
    );
    expect([await field.inputValue(), (await equities())[0], await text()]).toEqual([
      "3,0oo",
      "38.39",
      expect.stringContaining("Stale"),
    ]);
    await type("Chips of B", "3,000");
    expect(await text()).not.toContain("Stale");
  });

  it("reproduces a case from its link, and explains a damaged link", async () => {
    await type("Name of player 1", "Zoë <img src=x onerror=alert(1)> 陈");
    await type("Chips of B", "4000");
    await type("Chips of C", "1000");
    const [link, shown] = [page.url(), await text()];
    await page.goto("about:blank");
    await page.goto(link);
    await settled();
    expect([await text(), await page.locator("img").count()]).toEqual([shown, 0]);
    for (const damaged of [link.slice(0, -20), link.replace("#1.e", "#1.f"), `${url}#%`]) {
      await page.goto("about:blank");
      await page.goto(damaged);
      await settled();
      expect([await page.getByRole("alert").innerText(), (await equities())[0]]).toEqual([
        expect.stringContaining("link is damaged"),
        "38.39",
      ]);
    }
  });

  it("still opens a link made by the first release", async () => {
    await page.goto(url + readFileSync(fixture("format-1/link.txt"), "utf8").trim());
    await page.getByRole("table", { name: "Deal" }).waitFor();
    await settled();
    expect(await column("Deal", "Guarantee")).toEqual(["781.18", "646.32", "572.50"]);
  });

  it("downloads a case file that gives the same CSV and SVG through generate", async () => {
    await type("Name of player 1", '=A "1"');
    await type("Chips of C", "2,000.125");
    const dir = folder({ "cases/spot.yaml": await download("Case file") });
    expect(icm(["generate", "--dir", dir]).status).toBe(0);
    expect([await download("CSV"), await download("SVG")]).toEqual([
      textOf(dir, "out/casebook.csv"),
      textOf(dir, "out/casebook.svg"),
    ]);
    expect(readJson(join(dir, "out/results.json")).cases[0].players.map(({ equity }) => equity.display)).toEqual(
      await equities(),
    );
  });

  it("says when results are bounded, and drops superseded work", async () => {
    await paste(readJson(fixture("vectors/large.json")).fields[1].stacks.join("\n"));
    await page.getByText("Tables show 60 of 1,000 players").waitFor();
    expect(await text()).toContain("bounded, not exact");
    await page.getByLabel("Prize for 1st").press("End");
    await page.getByLabel("Prize for 1st").pressSequentially("0000");
    await settled();
    expect(await text()).toContain("pool 500,050.00");
  });

  it("can be used by keyboard alone", async () => {
    await page
      .getByLabel("Decimal mark")
      .evaluate((select) => select.closest("details").querySelector("summary").focus());
    for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
    await page.locator("#tab-Bubble:focus").waitFor();
    await settled();
    for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await settled();
    expect(await page.locator("[aria-pressed=true]").getAttribute("aria-label")).toMatch(/^B against C/);
  });

  it.each([
    ["light", 1280],
    ["dark", 360],
  ])("has no serious axe-core finding in %s at %i px, and does not overflow", async (colorScheme, width) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
    await paste(
      "Player,Chips,Prize,Agreed\nA long name indeed,8000,5000,100\nB,5500,3000,4000\nC,5000,2000,3000\nD,1500,,2000",
    );
    for (const stack of ["5000", "wrong"]) {
      await type("Chips of C", stack);
      for (const view of ["Equity", "Bubble", "Deal"]) {
        await press(view, "tab");
        const { violations } = await page.evaluate(() => window.axe.run());
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        expect(serious.map(({ id, nodes }) => `${view}: ${id} ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    }
  });

  it("draws an SVG in which no text overlaps or leaves the figure", async () => {
    const players = ["W".repeat(60), "陈".repeat(40), "🂡".repeat(30), "Ж".repeat(50), ..."EFGHIJKL"];
    const long = {
      title: "MW".repeat(100),
      source: "m".repeat(300),
      currency: "W".repeat(50),
      players,
      stacks: ["1e6", "9 x 11"],
    };
    const dir = await bundleOf([
      { id: "a", ...long, payouts: ["1e15", "3e14"], reserve: ["1e14"], decimals: 6, method: "bounded" },
      { id: "b", ...long, payouts: [5, 3] },
    ]);
    await page.goto("about:blank");
    await page.setContent(textOf(dir, "out/casebook.svg"));
    const clashes = await page.evaluate(() => {
      const [frame, ...boxes] = [...document.querySelectorAll("svg, text, rect[data-value]")].map((element) => ({
        element,
        ...element.getBoundingClientRect().toJSON(),
      }));
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
      return boxes
        .filter((box) => box.right > frame.right || boxes.some((other) => other !== box && overlap(box, other)))
        .map(({ element }) => element.outerHTML);
    });
    expect(clashes).toEqual([]);
  });
});
