// The pictures of the title, the globe and three layers. The game is played by its own controls, over the seed's landfall.

export async function takeGlobe({ open, save, seed }) {
  const page = await open(`?${new URLSearchParams({ seed, sharp: "" })}`, { reducedMotion: "reduce" });
  const button = (name) => page.getByRole("button", { name, exact: true });

  async function take(name, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
    await page.waitForFunction(() => liveWorld.globe.isSettled.value, null, { polling: 250 });
    await save(name, await page.screenshot());
  }

  await button("Close").click();
  await page.locator(".foreground.painted").waitFor();
  await page.waitForFunction(() => liveWorld.globe.planet, null, { polling: 250 });
  await take("title");
  await button("New world").click();
  await button("Make this world").click();
  await button("Pause").click();
  await page.locator(".save-badge.saved").waitFor();
  const landfall = await page.evaluate(() => liveWorld.globe.view.pointOf(liveWorld.session.planet.findLandfall()));
  await page.mouse.click(landfall.x, landfall.y);
  await take("globe");
  await page.evaluate(() => liveWorld.screen.value.orbit.move((view) => view.travelTo(liveWorld.session.planet.findLandfall())));
  await take("globe-near", "Escape", "+", "+", "+", "+");
  await take("layer-biomes", "-", "-", "-", "-", "6");
  await take("layer-currents", "4", "4");
  await take("layer-rain", "m", "3");
  await page.close();
}
