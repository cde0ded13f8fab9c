import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { focusPage } from "../input/focus.ts";
import { Icon, type IconName } from "./icon.tsx";

interface LayoutProps {
  readonly title: string;
  /** The controls at the top. */
  readonly tools?: ComponentChildren;
  /** A game fills the window, and never scrolls. */
  readonly isGame?: boolean;
  /** It has no links to other pages, since following one would end what it is doing. */
  readonly isApart?: boolean;
  /** Goes back, in the place of the link to the menu. */
  leave?(): void;
  readonly children: ComponentChildren;
}

function NavLink({ to, icon, label }: { to: string; icon: IconName; label: string }) {
  return (
    <a class="button quiet tool" href={`#/${to}`} title={label}>
      <Icon name={icon} />
      <span>{label}</span>
    </a>
  );
}

export function Layout({ title, tools, isGame, isApart, leave, children }: LayoutProps) {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focusPage();
  }, []);
  const back = leave && {
    "aria-label": "Back",
    title: "Back",
    onClick(event: Event) {
      event.preventDefault();
      leave();
    },
  };
  return (
    <div class={isGame ? "page game" : "page"}>
      <header>
        <a class="home" href="#/" aria-label="Minofield: all games" title="All games" {...back}>
          {isGame && <Icon name="left" />}
          <img src="icon.svg" alt="" width="32" height="32" />
        </a>
        <h1 tabIndex={-1}>{title}</h1>
        <nav aria-label={isGame ? "This game" : "Pages"}>
          {tools}
          {!isGame && !isApart && <NavLink to="history" icon="chart" label="History" />}
          {!isGame && !isApart && <NavLink to="settings" icon="settings" label="Settings" />}
        </nav>
      </header>
      <main>{children}</main>
    </div>
  );
}
