<tileset name="tiles"><tile id="0" type="start"/><tile id="1" class="path"/><tile id="2" type="end"/>
<tile id="3"><properties><property name="blocked" type="bool" value="true"/></properties></tile></tileset>
