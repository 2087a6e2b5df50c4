// @ts-check
// What the game asks of its page: a loading bar, messages, the canvas' size, fullscreen and storage.
'use strict';

const SAVE_FOLDER = '/saves/nosedive/';
const STORAGE_PREFIX = 'nosedive/';
const ERRNO_NO_SPACE = 51;

/** @type {(id: string) => any} */
const element = id => document.getElementById(id);
let hasMessage = false;

/** @type {(text: string) => void} */
function showMessage(text) {
    element('message').textContent = (hasMessage ? element('message').textContent + '\n' : '') + text;
    element('cover').hidden = element('again').hidden = false;
    element('progress').hidden = hasMessage = true;
}

/** @type {(name: string, bytes: Uint8Array) => void} */
function download(name, bytes) {
    const link = Object.assign(document.createElement('a'), {download: name});
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.click();
}

// The game finishes each file with a rename. Saves then go into localStorage, and replays and screenshots to the player.
/** @type {(files: any) => void} */
function connectStorage(files) {
    const rename = files.rename;
    /** @type {(from: string, to: string) => void} */
    files.rename = (from, to) => {
        const name = to.slice(SAVE_FOLDER.length);
        try {
            if (name.includes('.json'))
                localStorage.setItem(STORAGE_PREFIX + name, files.readFile(from, {encoding: 'utf8'}));
            else
                download(name, files.readFile(from));
            localStorage.removeItem(STORAGE_PREFIX + from.slice(SAVE_FOLDER.length));
        } catch (error) {
            throw new files.ErrnoError(ERRNO_NO_SPACE);
        }
        rename(from, to);
    };
    files.mkdirTree(SAVE_FOLDER);
    try {
        for (const key of Object.keys(localStorage).filter(key => key.startsWith(STORAGE_PREFIX)))
            files.writeFile(SAVE_FOLDER + key.slice(STORAGE_PREFIX.length), localStorage.getItem(key));
    } catch (error) {
        // Storage is blocked. The game says so when it first tries to save.
    }
}

/** @type {any} */
var Module = {
    canvas: element('canvas'),
    preRun: [() => connectStorage(Module.FS)],
    postRun: [() => element('cover').hidden = !hasMessage],
    showMessage,
    onGameEnd: () => hasMessage || showMessage('Thanks for playing.'),
    /** @type {(cause: unknown) => void} */
    onAbort: cause => hasMessage || showMessage(`Nosedive could not be loaded: ${cause}`),

    /** @type {(status: string) => void} */
    setStatus(status) {
        const bytes = status.match(/\((\d+)\/(\d+)\)/);
        if (bytes)
            element('progress').value = Number(bytes[1]) / Number(bytes[2]);
    },

    /** @type {() => void} */
    fitCanvas() {
        for (const [side, points] of [['width', innerWidth], ['height', innerHeight]]) {
            const pixels = Math.floor(Number(points) * devicePixelRatio);
            if (Module.canvas[side] !== pixels)
                Module.canvas[side] = pixels;
            Module.canvas.style[side] = `${pixels / devicePixelRatio}px`;
        }
    },

    /** @type {(wanted: boolean) => void} */
    setFullscreen(wanted) {
        (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
    },
};

addEventListener('error', event => {
    const lastWords = Module.lastWords;
    Module.lastWords = null;
    lastWords ? lastWords() : Module.onAbort(event.message);
});
addEventListener('pointerdown', () => focus()); // in a frame, as on itch.io, keys come only after this
element('canvas').addEventListener('webglcontextlost', () => showMessage('The browser took the graphics away.'));
element('again').onclick = () => location.reload();
element('fullscreen').onclick = () => {
    element('fullscreen').blur();
    Module.setFullscreen(true);
};
