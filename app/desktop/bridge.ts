export interface MenuEntry {
  id: string;
  label: string;
  key?: string;
}

export interface PageMenu {
  label: string;
  groups: MenuEntry[][];
}

/** All that the page can ask of Electron. */
export interface Desktop {
  chooseFolder(): Promise<string | undefined>;
  setMenus(menus: PageMenu[], onChosen: (id: string) => void): void;
}

declare global {
  interface Window {
    /** Missing in a browser. */
    desktop?: Desktop;
  }
}
